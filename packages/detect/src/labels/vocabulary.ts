// The words by which the default key filter judges a name, in lower case and without separators.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Every first word joined to every second. */
const pairs = (firsts: string, seconds: string): string[] =>
  words(firsts).flatMap((first) => words(seconds).map((second) => first + second));

const CREDENTIALS = [
  ...words(`password passwort passwd passphrase passcode passkey pswd secret credential cookie apikey
    authorization bearer mnemonic seedphrase keystore htpasswd kubeconfig accesstoken
    connectionstring connstr basicauth authheader samlresponse samlassertion clientassertion
    codeverifier securityanswer sessionid sessid phpsessid dockerconfigjson
    dockercfg`),
  ...pairs(
    `access private priv signing encryption decryption master license licence ssh auth session
    shared hmac subscription account admin app client consumer crypto aes rsa tls ssl stream
    service webhook recovery`,
    "key",
  ),
  ...pairs(
    "security verification recovery backup auth access mfa otp onetime cardverification",
    "code",
  ),
  ...pairs("access refresh auth api oauth session id", "tokens"),
  ...words("비밀번호 비번 패스워드 암호 비밀키 개인키 인증키 인증번호 인증코드 보안코드 보안카드"),
  ...words("시크릿 쿠키 자격증명 api키 접근키 액세스키 서명키 세션키 핀번호 인증서"),
];

const BULK = [
  ...words("stacktrace traceback backtrace callstack base64 coredump heapdump hexdump"),
  ...pairs("raw", "text data body json html xml response request payload content output input"),
  ...pairs("ocr", "text result data"),
  ...pairs("debug", "info log data"),
  ...words("원문 디버그 디버깅 원본데이터 원본응답 원본텍스트 원시데이터 원시응답 스택트레이스"),
];

const CONTACT = [
  ...words("email phone telecom msisdn address addressline streetname postcode housenumber"),
  ...pairs("mobile cell contact fax tel whatsapp", "number num no"),
  ...pairs("postal zip", "code"),
  ...words("이메일 전자우편 메일주소 전화 휴대폰 핸드폰 연락처 팩스 주소 거주지 배송지 우편번호"),
  // Korean public and banking APIs shorten the English or the romanised word.
  ...words("mbtlnum moblphon mblno mbphno hpno hpnum faxno fxnum adres rdnmadr lnmadr zipno zipcd"),
];

const IDENTITY = [
  ...words("passport socialsecurity nationalinsurance socialinsurance taxpayerid aadhaar"),
  ...words("birthdate birthday dateofbirth birthplace placeofbirth surname maidenname"),
  ...pairs("first last given family middle legal real cardholder accountholder", "name"),
  ...pairs("customer cust recipient holder patient guardian beneficiary caller", "name nm"),
  ...pairs("driver drivers driving", "license licence"),
  ...pairs("national tax government personal citizen resident voter", "id"),
  ...pairs("id idcard identity identification resident license medicalrecord tax", "number no"),
  ...pairs("resident foreigner alien", "registration reg"),
  ...words("주민번호 주민등록 외국인등록 외국인번호 면허번호 운전면허 여권 생년월일 생일 출생일"),
  ...words(
    "성명 실명 예금주 고객명 고객이름 환자명 수취인명 수령인 받는분 받는사람 통관고유부호 건강보험번호",
  ),
  ...words("jumin ihidnum rrno rsdnno rgno psptno pasportno brthdy brdt brthdt birthymd birthdt"),
];

const FINANCE = [
  ...pairs("account acct acnt card cc routing creditcard", "number num no"),
  ...words("creditcard debitcard bankaccount sortcode 계좌 카드번호"),
];

/** The names of one kind of sensitive value. */
export interface Vocabulary {
  /** Distinctive enough to count even when run together with other words. */
  readonly fragments: readonly string[];
  /** Too short to look for inside other words. */
  readonly wholeWords: readonly string[];
}

export const CREDENTIAL_NAMES: Vocabulary = {
  fragments: CREDENTIALS,
  wholeWords: words(
    "pass pw pwd pin otp totp jwt cvc cvv csc salt psk pem dsn creds auth csrf xsrf",
  ),
};

export const PERSONAL_NAMES: Vocabulary = {
  fragments: [...CONTACT, ...IDENTITY, ...FINANCE],
  wholeWords: [
    ...words(`tel mobile whatsapp mail eml fax hp addr street zip
      ssn sin tin nin nino itin rrn mrn cpf dni nric dob bday birth brth fname lname
      iban bban pan actno acno idcard`),
    ...pairs("user client customer visitor remote caller buyer login signup", "ip"),
  ],
};

export const BULK_NAMES: Vocabulary = {
  fragments: BULK,
  wholeWords: words("raw ocr debug b64 dump"),
};

/** Before `key`, these make it a vendor's credential however the name is spelled. */
export const KEY_ISSUERS = new Set(
  words(`stripe openai anthropic claude gemini mistral cohere groq sendgrid mailgun mailchimp twilio
    algolia datadog dd aws gcp azure firebase supabase pusher paypal razorpay adyen braintree segment
    newrelic ca deploy functions apim rapidapi ingest integration live write`),
);

/** Before `key`, these make it a key of a table, a cache or a keyboard, or one that is no secret. */
export const PLAIN_KEYS = new Set(
  words(`primary foreign unique composite natural surrogate business candidate partition sort range
    hash row column index shard cache object s3 storage bucket file path public pub publishable site
    idempotency dedup dedupe routing group grouping lookup search query filter order map parent child
    project issue item record entity field property attribute tag label meta metadata config setting
    settings option translation message i18n locale flag feature event metric state redis lock queue
    topic customer product date time id name type data source target start end first last next prev
    evaluated duplicate on by the a no invalid missing unknown default local ctrl shift alt enter
    escape tab arrow hot shortcut cursor page correlation context resource space board`),
);

/** Ends a key that says where a secret is kept, and does not hold it. */
export const SECRET_REFERENCE = /secret(?:key)?(?:names?|refs?|namespace|arn)$/;

/** Personal alone, as in FHIR or an order, but ordinary in a longer key such as `fontFamily`. */
export const WHOLE_KEYS = new Set(["family", "given", "shipto", "billto"]);

/** Sensitive alone or last, but ordinary in front: `mobile_app`, `zip_file`, `pass_through`. */
export const ONLY_LAST = new Set(words("mobile whatsapp mail zip hp auth birth pan sin tin pass"));

/** A locator that usually holds a password, although its last word only describes. */
export const SECRET_LOCATORS = pairs(
  "database db redis mongo mongodb postgres mysql amqp jdbc connection presigned sas reset",
  "url uri link",
);

/** Harmless words that hold a fragment. */
export const LOOK_ALIKES = words(`microphone headphone earphone smartphone iphone saxophone
  xylophone phonetic phoneme secretar secretion addressed addressable addressing voicemail
  cardnot accountnot contactnot drawtext drawdata 민원문 지원문 병원문 회원문 암호화폐 주소록
  안전화 발전화 생일쿠폰 작성명 구성명 회의실명 객실명`);

/** A key that ends in one of these is about a sensitive value, and does not hold it. */
export const DESCRIBING_ENDINGS = new Set(
  words(`verified confirmed valid validated enabled disabled required requirements provided
    present set sent shown visible visibility allowed supported changed updated expired exists
    count counts total limit usage used length size type types kind format encoding method methods mode
    status state check checks collection policy score strength rate risk confidence version
    provider engine algorithm scope scopes ttl expiry expires expiration at url endpoint
    template subject notifications consent optin preference preferences brand boolean flag yn
    cost price amount fee duration timeout level language model match matches matched`),
);

export const DESCRIBING_KOREAN_ENDING =
  /(?:여부|유무|유형|종류|구분|상태|방식|수단|건수|개수|횟수|길이|동의|정책|일시|만료일|변경일|비|료)$/;

/** A key that starts with one of these is a switch or a count. */
export const DESCRIBING_STARTS = new Set(
  words("is has can should allow allows require requires enable use show include num max min"),
);

/** With one of these, a token is a paging cursor or a unit of text. */
export const HARMLESS_TOKEN =
  /page|paging|pagination|next|prev|continuation|cursor|sync|idempotency|pertoken|다음|페이지|토큰수|[입출]력/;
