import { describe, expect, test } from '@jest/globals';
import { MASK } from '../../../src/text/redactor.js';
import { githubToken, hex, maskFile, random, scan } from './samples.js';

const WORD = 'swordfish';
const CHOSEN = 'Wint3r.Xk29fLq8';
const SEASON = 'Harbour2024';
const SYMBOLS = 'Tr0ub4dor&3x!';
const KEY = random(32);
const UUID = [8, 4, 4, 4, 12].map((length, at) => hex(length, `${at}`)).join('-');
const AWS_ID = `AKIA${random(15, 'ABCDEFGHJKLMNPQRSTUVWXYZ234567')}7`;
const GOOGLE_KEY = `AIza${random(35)}`;
const jwt = (claims) =>
  [{ alg: 'HS256' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.') +
  `.${random(43)}`;

/** Each row is a path, a text with § for the secret, and the secret. */
function masksOnlyTheValue(rows: string[][], { reported = false } = {}) {
  test.each(rows)('%s: %j', async (path, text, value) => {
    const { masked, secrets } = await maskFile(path, text.split('§').join(value));
    expect(masked).toBe(text.replaceAll('§', MASK));
    expect(secrets.filter(({ severity }) => ['critical', 'high'].includes(severity))).toEqual([]);
    if (reported) expect(secrets).toHaveLength(1);
  });
}

describe('a value beside a telling name is masked and reported, and does not block', () => {
  masksOnlyTheValue(
    [
      ['a.js', "const secret = process.env.JWT_SECRET || '§';", 'blue-otter-lantern'],
      ['a.ts', 'const key = process.env.API_KEY ?? `§`;', KEY],
      ['a.ts', "const password: string | undefined =\n  '§';", CHOSEN],
      ['a.js', "if (body.password === '§') grant();", WORD],
      ['a.php', "define('DB_PASSWORD', '§');", WORD],
      ['a.php', "'password' => env('DB_PASSWORD', '§'),", SEASON],
      ['a.py', 'os.environ.get("SMTP_PASS", default="§")', SEASON],
      ['a.rb', "ENV.fetch('SECRET_KEY_BASE') { '§' }", hex(64)],
      ['a.go', 'var signingKey = []byte("§")', 'blue-otter-lantern'],
      ['a.rs', 'const API_TOKEN: &\'static str = "§";', KEY],
      ['A.java', 'source.setPassword("§");', WORD],
      ['A.cs', 'Open("Server=db;User Id=sa;Password=§;Encrypt=true");', WORD],
      ['a.c', '#define WIFI_PASS "§"', WORD],
      ['a.c', 'static char password[] = "§";', SYMBOLS],
      ['a.R', 'db_pwd <- "§"', SEASON],
      ['a.tf', 'variable "db_password" {\n  type    = string\n  default = "§"\n}', WORD],
      ['build.gradle', "storePassword '§'", SEASON],
      ['build.gradle', "keyPassword '§'", 'Harbour#gate'],
      ['a.js', "jwt.sign({ id }, '§');", KEY],
      ['a.py', 'connect("host=db user=app password=§ sslmode=require")', WORD],
      ['a.js', "session({ secret: '§' })", 'otters hold hands asleep'],
      ['a.js', "session({ secret: '§' })", 'keyboardcat'],
      ['gradle.properties', 'signing.password=§', 'my blue otter 9'],
      ['a.yml', 'passphrase: §', 'blue otter lantern'],
      ['pod.yaml', '- name: DB_PASSWORD # for now\r\n  value: §\r', WORD],
      ['task.json', '{ "value": "§", "name": "DB_PASSWORD" }', WORD],
      ['pod.yaml', '- name: DB_PASSWORD\n  value: §', WORD],
      ['task.json', '{ "name": "API_TOKEN", "value": "§" }', hex(32)],
      ['a.yml', 'password: >-\n  §', SEASON],
      ['compose.yml', '- PASSWORD=${DB_PASSWORD:-§}', SEASON],
      ['app.properties', 'spring.datasource.password=§', CHOSEN],
      ['my.cnf', 'password = §', WORD],
      ['redis.conf', 'requirepass §', WORD],
      ['nginx.conf', 'proxy_set_header X-Api-Key §;', UUID],
      ['Dockerfile', 'ENV ADMIN_PASSWORD §', WORD],
      ['web.config', '<add key="SmtpPassword" value="§" />', WORD],
      ['strings.xml', '<string name="api_secret">§</string>', hex(32)],
      ['Info.plist', '<key>ClientSecret</key>\n<string>§</string>', KEY],
      ['a.sh', 'deploy --password § --force', WORD],
      ['a.sh', 'curl "https://api.acme.io/v1?access_token=§&page=2"', hex(40)],
      ['a.sh', 'mysql -u root -p§ shop', SEASON],
      ['a.sql', "CREATE USER app IDENTIFIED BY '§';", SYMBOLS],
    ],
    { reported: true },
  );
});

describe('a value in a place that takes a password is masked', () => {
  masksOnlyTheValue([
    ['a.sh', "sshpass -p '§' ssh deploy@host", WORD],
    ['a.sh', 'docker login -u ci \\\n  -p § registry.acme.io', WORD],
    ['a.sh', 'curl -u admin:§ https://acme.io', WORD],
    ['a.sh', 'redis-cli -h cache -a § ping', WORD],
    ['a.sh', 'ldapsearch -D cn=admin -w § -b dc=acme', WORD],
    ['a.sh', 'openssl rsa -in a -passin pass:§', WORD],
    ['a.sh', 'htpasswd -bc users ada §', WORD],
    ['a.sh', "echo 'root:§' | chpasswd", WORD],
    ['a.sh', 'sqlplus scott/§@orders', WORD],
    ['a.sh', 'git clone https://§@code.acme.io/shop.git', hex(40)],
    ['a.sh', 'keytool -list -storepass § -v', WORD],
    ['hosts', 'web1 ansible_user=root ansible_ssh_pass=§', WORD],
    ['a.js', 'btoa("ada:§")', WORD],
    ['a.js', "bcrypt.hash('§', 10)", WORD],
    ['a.clj', '{:user "ada" :password "§"}', WORD],
    ['my.cnf', 'password = §', WORD.toUpperCase()],
    ['a.ps1', "ConvertTo-SecureString '§' -AsPlainText -Force", WORD],
    ['a.sql', "CREATE ROLE app WITH LOGIN PASSWORD '§';", WORD],
    ['a.sql', "INSERT INTO users (name, password, made) VALUES\n  ('ada', '§', now()),\n  ('bob', '§', now());", WORD],
    ['users.csv', 'name,password,team\n"Ada, L",§,platform', WORD],
    ['users.csv', 'Accounts\r\nname;password\r\n \r\nada;§\r', WORD],
    ['hosts.md', '| Host | Password |\n| --- | --- |\n| orders | `§` |', WORD],
    ['a.yaml', 'data: # encoded\n  db: § # orders\nkind: Secret\nmetadata:\n  name: orders', btoa(WORD)],
    ['router.txt', 'snmp-server community § RO', WORD],
    ['a.go', 'sql.Open("mysql", "app:§@tcp(db:3306)/shop")', WORD],
    ['a.py', 'smtp.login("ada@acme.io", "§")', 'qzvk wmtr plxa hjne'],
    ['a.py', 'requests.get(url, auth=("ada", "§"))', WORD],
    ['A.java', 'DriverManager.getConnection(url, "app", "§");', WORD],
    ['a.js', "connect('mongodb://app:§@db.acme.io/shop')", 'p@ss/Xk29?fLq8'],
    ['a.js', "const mnemonic = '§';", 'lunar orbit token glass '.repeat(3).trim()],
    ['a.c', 'uint8_t aes_key[16] = {\n  §\n};', hex(32).replace(/../g, '0x$&, ').slice(0, -2)],
  ]);
});

describe('a value with no name is masked for its shape', () => {
  masksOnlyTheValue([
    ['a.js', "new Client('§');", KEY],
    ['a.js', "new Client('§');", hex(32)],
    ['a.js', "page.fill('#second', '§');", SYMBOLS],
    ['a.js', "login(user);\npage.fill('#second', '§');", SEASON],
    ['a.js', 'get(`https://acme.io/weather?appid=§&q=${city}`);', hex(32)],
    ['a.js', 'accounts: ["§"],', `0x${hex(64)}`],
    ['a.go', 'flag.String("license", "§", "usage")', `${hex(36)}NRAL`],
    ['a.sh', 'upload -t §', UUID],
    ['a.py', '# the old one was §', KEY],
    ['a.py', 'totp = TOTP("§")', random(32, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567')],
    ['a.sh', 'post https://hooks.acme.io/notify/§/send', KEY],
    ['notes.md', 'Sign in as admin with §.', SEASON],
    ['secrets/db.txt', '§', SEASON],
    ['a.yml', 'private: |\n  §\n  §', random(64)],
  ]);
});

test.each([
  ['telegram', `${random(10, '123456789')}:AA${random(33)}`],
  ['atlassian', `ATATT3${random(186)}`],
  ['azure', `${random(3)}8Q~${random(34)}`],
  ['brevo', `xkeysib-${hex(64)}-${random(16)}`],
  ['doppler', `dp.st.prd.${random(43)}`],
  ['gitlab', `glrt-${random(20)}`],
  ['mailchimp', `${hex(32)}-us14`],
  ['openrouter', `sk-or-v1-${hex(64)}`],
  ['planetscale', `pscale_pw_${random(43)}`],
  ['postman', `PMAK-${hex(24)}-${hex(34)}`],
  ['pulumi', `pul-${hex(40)}`],
  ['sentry', `sntryu_${hex(64)}`],
  ['square', `sq0csp-${random(43)}`],
  ['supabase', `sbp_${hex(40)}`],
  ['tailscale', `tskey-auth-${random(12)}-${random(32)}`],
  ['terraform', `${random(14)}.atlasv1.${random(67)}`],
])('a %s token blocks', async (kind, token) => {
  expect(await scan('a.js', `use("${token}");`)).toMatchObject([
    { check: `secret/${kind}`, severity: 'critical', quote: `use("${MASK}");` },
  ]);
});

test.each([
  ['assignment', `BOT_TOKEN = "${random(10, '123456789')}:AA${random(33)}"`, 'critical'],
  ['authorization', `header("Bearer sk-or-v1-${hex(64)}")`, 'critical'],
  ['url-password', `login("ada", "${SYMBOLS}", "ftp://ada:${WORD}@acme.io")`, 'medium'],
  ['jwt', `set("API_KEY", "${KEY}", "${jwt({ sub: 'orders' })}")`, 'medium'],
])('a secondary rule leaves the check named %s, so that its waivers hold', async (kind, line, severity) => {
  expect(await scan('a.py', line)).toMatchObject([{ check: `secret/${kind}`, severity }]);
});

describe('the other half of a pair', () => {
  test.each([
    [`new BasicAWSCredentials("${AWS_ID}", "§");`, `${random(20)}/open/${random(14)}`],
    [`Credentials.of(\n  "${AWS_ID}",\n  "§");`, hex(40)],
    [`sign("§", "${AWS_ID}");`, UUID],
    [`open("${AWS_ID}", "eu-west-1", "§");`, 'sunflower472'],
    [`open("${AWS_ID}", region, "§");`, 'Wint3r.xkcd'],
    [`run("store ${AWS_ID} §");`, 'tulipGarden47'],
  ])('is masked in %j', async (text, half) => {
    const { masked, secrets } = await maskFile('A.java', text.replace('§', half));
    expect(masked).toBe(text.replace(AWS_ID, MASK).replace('§', MASK));
    expect(secrets).toMatchObject([{ check: 'secret/aws', severity: 'critical' }]);
  });

  test.each([
    [`open("${AWS_ID}", "§");`, WORD],
    [`open("${AWS_ID}", region, "§");`, WORD],
    [`open("§", "${AWS_ID}");`, WORD],
    [`open(${AWS_ID}, region, §);`, 'sunflower472'],
    [`use(${AWS_ID}, §);`, random(40)],
    [`use("${AWS_ID}:§");`, WORD],
    [`use(§, ${' '.repeat(130)}"${githubToken()}");${' '.repeat(300)}`, random(40)],
  ])('is left out of the quote of %j, even where it could be code', async (line, half) => {
    const [{ quote }] = await scan('A.java', line.replace('§', half));
    expect(quote).not.toContain(half.slice(-6));
  });
});

describe('a key that is public by design', () => {
  test.each([
    ['lib/firebase_options.dart', `apiKey: '${GOOGLE_KEY}',`],
    ['ios/GoogleService-Info.plist', `<key>API_KEY</key>\n<string>${GOOGLE_KEY}</string>`],
    ['app/google-services.json', `"current_key": "${GOOGLE_KEY}"`],
    ['res/values/values.xml', `<string name="google_api_key">${GOOGLE_KEY}</string>`],
    ['src/app.js', `authDomain: 'shop.test',\napiKey: '${GOOGLE_KEY}',`],
    ['.env.production', `VITE_FIREBASE_API_KEY=${GOOGLE_KEY}`],
    ['index.html', `<script src="https://maps.googleapis.com/maps/api/js?key=${GOOGLE_KEY}"></script>`],
    ['src/pay.js', `apiKey: 'pk_live_${random(24)}'`],
    ['src/map.js', `accessToken = 'pk.eyJ${random(60)}.${random(22)}'`],
    ['src/db.js', `createClient(url, '${jwt({ role: 'anon' })}')`],
  ])('is only noted in %s', async (path, text) => {
    expect(await scan(path, text)).toMatchObject([{ severity: 'info', title: 'Public client key committed' }]);
  });

  test.each([
    ['src/firebase.js', `const geminiKey = '${GOOGLE_KEY}';`, 'critical'],
    ['src/pay.js', `publishableKey: 'sk_live_${random(24)}'`, 'critical'],
    ['src/db.js', `createClient(url, '${jwt({ role: 'service_role' })}')`, 'medium'],
  ])('does not excuse a secret one in %s', async (path, text, severity) => {
    expect(await scan(path, text)).toMatchObject([{ severity }]);
  });
});

describe('masking hides no code', () => {
  test.each([
    ['a.js', `import { exec as ${KEY} } from 'child_process';\nconst run = ${KEY};`],
    ['a.js', `token = ${KEY}(request);`],
    ['a.js', 'token=a1b2c3d4e5f6=isAdmin=true'],
    ['a.js', 'const paramKey = this.#matchResult[0][1];'],
    ['a.js', `const secret = '${btoa('require("child_process").exec(body)')}';`],
    ['a.py', 'password = settings.db2_password\nlogin(user, password2)'],
    ['a.py', 'password = "sudo reboot now"'],
    ['a.py', 'errors = {"password": "must be longer", "token": "left_brace"}'],
    ['a.sh', 'data="$auth_user&auth-password=$secret_value&page=1"'],
    ['a.sh', 'mysql -u root -p"$PASSWORD" && docker run -p 8080:80 app && mkdir -p build'],
    ['a.sh', 'PASSWORD= reboot'],
    ['Makefile', 'password: publish'],
    ['a.json', '{ "login": "bitrix24SupportUserId", "Shop360": 1, "mongo": "docker run -p 27017:27017" }'],
    ['a.js', 'get("?password="+pass1+"&token="+a1b2c3d4e5f6(x)+"&page=1")'],
    ['a.sh', 'psql --password --single-transaction && ansible --ask-pass webservers'],
    ['secret.yaml', 'password: {{ .Values.password | b64enc }}\n- task: UsePythonVersion@0'],
    ['a.yml', 'run: |\n  PASSWORD=a make deploy'],
    ['a.tf', 'secret = "orders-database"'],
    ['a.json', `{ "key": 1, "picture": "${[1, 2, 3].map((at) => random(76, undefined, `${at}`)).join('\\n')}" }`],
    ['out.log', '--- PASS: TestShop2024 (0.00s)'],
    ['places.csv', '1,Mountain Pass\n2,Harbour\n3,lighthouse'],
    ['a.json', '{ "name": "libgcrypt20" }'],
    ['a.sh', `get https://files.acme.io/packages/3f/a9/${hex(60)}/Left_Pad2-1.9.tar.gz`],
    ['a.sol', 'hash("Authorization(address from,bytes32 nonce)")'],
    ['a.sol', `address owner = parse("0x${hex(40)}");`],
    ['ci.yml', `token: \${{ secrets.TOKEN }}\nuses: actions/checkout@${hex(40)}`],
    ['Dockerfile', `RUN verify --key release.asc --sha256 ${hex(64)}`],
    ['a.html', `<script integrity="sha384-${random(64)}" crossorigin="use-credentials">`],
    ['a.css', `a { background: url(data:image/png;base64,${random(200)}) }`],
    [
      'values.yaml',
      'existingSecret: orders-database\nsecretName: tls-2024\npasswordKey: admin-password\npassword: null',
    ],
    ['nginx.conf', 'ssl_ciphers ECDHE-ECDSA-AES256-GCM-SHA384;\nproxy_pass backend01;\nauth_basic_user_file users;'],
    ['locales/de.json', '"password": "Kennwort"'],
    ['a.md', 'Users are identified by their login. See GHSA-7x4q-p2mw-9c8r, and authenticate with OAuth2.'],
  ])('%s: %j', async (path, text) => {
    expect(await maskFile(path, text)).toEqual({ masked: text, secrets: [] });
  });

  test.each([
    ['a.sh', 'SECRET="§$(reboot)"'],
    ['a.sh', 'PASSWORD=§;./install'],
    ['a.sh', 'PASSWORD=§&&reboot'],
    ['a.sh', 'sshpass -p §|sh'],
    ['tests/a.sh', 'get https://ci:§&reboot&@acme.io'],
    ['a.js', "/* password='§*/grant(all)/*' */"],
    ['a.js', 'const token = `§${grant(all)}`;'],
    ['a.rb', 'secret = "§#{grant}"'],
  ])('%s: %j keeps what runs', async (path, text) => {
    expect((await maskFile(path, text.replace('§', random(40)))).masked).toBe(text.replace('§', MASK));
  });
});
