const CATALOGUE_TOKEN = 'TOKEN_MADE_BY_THE_DEMO';

export async function refreshCoupons(catalogue) {
  return catalogue.download('coupons.json', { token: CATALOGUE_TOKEN });
}

export async function findCoupon(database, request) {
  const [coupon] = await database.query(`SELECT * FROM coupons WHERE code = '${request.query.code}'`);
  return coupon;
}
