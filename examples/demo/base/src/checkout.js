import { discounted, subtotal } from './prices.js';

const MEMBER_PERCENT = 10;

export function total(order) {
  return discounted(subtotal(order.items), order.isMember ? MEMBER_PERCENT : 0);
}
