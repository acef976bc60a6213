export function subtotal(items) {
  return items.reduce((sum, item) => sum + item.cents * item.quantity, 0);
}

/** `percent` runs from 0 to 100. */
export function discounted(cents, percent) {
  return Math.round((cents * (100 - percent)) / 100);
}
