export { ReviewError, runFullReview } from './bundle/index.js';
