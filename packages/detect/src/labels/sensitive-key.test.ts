import { expect, test } from "vitest";
import { isSensitiveKey } from "./sensitive-key.js";

const list = (text) => text.trim().split(/\s+/);

test.each(
  list(`DB_PASSWORD DB_PASS customer_name given x-amz-security-token Authorization Set-Cookie privateKeyPem githubtoken
    DATABASE_URL rawText OCRText image_b64 userphonenumber e-mail E_MAIL emails mobile2 telecom
    postalCode first_name nationalId routing_number ｅｍａｉｌ 계좌번호 고객주소지 갱신토큰 mblNo
    STRIPE_KEY ACME_KEY x_ca_key user_ip caller_name .dockerconfigjson
    __proto__ _compact ${"k".repeat(201)} ${"여권번호".normalize("NFD")}`),
)("drops %s", (key) => expect(isSensitiveKey(key)).toBe(true));

test.each(
  list(`withdrawal className total_tokens nextPageToken NextToken token_type email_verified
    passThrough fontFamily hasPassword theMailbox secretary microphone mobile_app sortKey name full_name accountNotes
    PRIMARY_KEY secretName secretKeyRef date_of_birth_match
    constructor 이메일수신여부 민원문의 배송비 토큰수 ${"k".repeat(200)}`),
)("keeps %s", (key) => expect(isSensitiveKey(key)).toBe(false));
