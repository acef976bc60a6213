export function subtotal(items) {
  return items.reduce((sum, item) => sum + item.cents * item.quantity, 0);
}

export function discounted(cents, discount = 0) {
  return cents * (1 - discount);
}
