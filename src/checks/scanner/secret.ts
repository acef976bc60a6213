/**
 * How sure a match is, surest first.
 *
 * - `token`: has the format of one provider's credentials.
 * - `key`: a line of a private key.
 * - `password`: a random password in the URL of a real host.
 * - `guess`: only its context says that it is secret.
 * - `word`: a guess that is an ordinary word.
 * - `public`: a key that its provider means to be shipped to browsers and phones.
 * - `suspect`: worth masking, but not worth a finding, such as a random value with no name or one marked as made up.
 */
export type Strength = 'token' | 'key' | 'password' | 'guess' | 'word' | 'public' | 'suspect';

/** One value in a text. It never spans lines. */
export interface Secret {
  start: number;
  value: string;
  /** Names the check, as in `secret/github`. */
  kind: string;
  strength: Strength;
  /**
   * Its kind names the check only where nothing else on the line does. Stored waivers rest on the check's name, so a
   * rule that is added must set this.
   */
  secondary?: boolean;
}
