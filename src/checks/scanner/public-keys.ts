import type { ScannedText } from './scanned-text.js';
import type { Secret } from './secret.js';

/** The publishable keys of Stripe, Clerk, Mapbox, Supabase, PostHog, RevenueCat and reCAPTCHA-like widgets. */
const PUBLIC_FORMAT = /^(?:pk_(?:live|test)_|pk\.eyJ|sb_publishable_|phc_|(?:appl|goog)_[A-Za-z]{20})/;
const PUBLIC_NAME = /(?:publishable|anon|search(?:[_-]?only)?(?:[_-]?api)?|site)[_-]?key\W{1,9}$/i;

const CLIENT_FILE =
  /(?:^|\/)(?:firebase_options\w*\.dart|GoogleService-Info[\w.-]*\.plist|google-services[\w.-]*\.json|google_maps_api\.xml|AndroidManifest\.xml|firebase[\w.-]*\.(?:[cm]?[jt]sx?|json))$/i;
/** What a Firebase or Maps client's config has beside its key. */
const CLIENT_CONFIG =
  /auth_?Domain|messaging_?Sender_?Id|firebaseapp\.com|FirebaseOptions|FIROptions|firebase_?(?:web_?)?(?:config|api_?key)|GCM_SENDER_ID|GOOGLE_APP_ID|current_key|google_(?:crash_reporting_api|maps)_key|name="google_api_key|geo\.API_KEY|maps\/(?:api\/js|embed)|provideAPIKey|(?:PUBLIC|VITE|REACT_APP)_(?:GOOGLE_)?(?:MAPS|FIREBASE)/gi;
const SERVER_USE = /gemini|generative|genai|server_?key/i;
const REACH = 400;

/** Marks a key that its provider means to be shipped to browsers and phones, where anyone can read it. */
export function markIfPublic(secret: Secret, scanned: ScannedText): Secret {
  return isPublicKey(secret, scanned) ? { ...secret, strength: 'public' } : secret;
}

function isPublicKey({ start, value, strength }: Secret, scanned: ScannedText): boolean {
  if (strength === 'suspect') return false;
  const before = scanned.before(start, 100);
  if (value.startsWith('AIza')) {
    const inClient = CLIENT_FILE.test(scanned.path) || scanned.holds(CLIENT_CONFIG, start - REACH, start + REACH);
    return inClient && !SERVER_USE.test(before);
  }
  return strength === 'guess' && (PUBLIC_FORMAT.test(value) || PUBLIC_NAME.test(before) || isAnonymousJwt(value));
}

/** Supabase's client key says so itself. Its service key has the same form, with another role. */
function isAnonymousJwt(value: string): boolean {
  const claims = /^eyJ[\w-]+\.([\w-]+)\./.exec(value)?.[1];
  return claims !== undefined && Buffer.from(claims, 'base64url').includes('"role":"anon"');
}
