// Secrets that only their surroundings give away.
import { type Fields, textsIn } from "./fields.js";
import { sensitivityOf } from "./sensitive-key.js";
import { snakeCase } from "./snake-case.js";

const VALUE_KEY = /(?:^|_)(?:value|val|setting)$/;
/** `mask: true` judges a `value` beside a plain `name` or `key` in each reply, but not these. */
const OTHER_NAMING_KEY = /_(?:name|key)$|^(?:id|label|field|header|variable|param(?:eter)?|title)$/;
const NAMING_KEY = /^(?:name|key)$/;
const SECRET_TYPE = /^(?:secure_?string|secret(?:_text)?|concealed|encrypted|sensitive|password)$/i;
const SECRET_FLAG = /^(?:is_)?(?:secret|secured?|sensitive|masked|encrypted)$/;
const KUBERNETES_SECRET_TYPE = /^Opaque$|^kubernetes\.io\//;

const DESCRIBING_KEY = new RegExp(
  `(?:^|_)(?:${[
    "id|uid|arn|name|label|title|description|type|kind|use|purpose|status|state|version|scopes?",
    "at|on|date|time|created|updated|expires|environment|namespace|domain|path|visibility",
    "count|city|region|province|country|country_code",
  ].join("|")})$`,
);

/** Whether the fields beside `key` say that it holds a secret. */
export function isMarkedSecret(key: string, fields: Fields): boolean {
  const name = snakeCase(key);
  if (name === "data" || name === "string_data") return isSecretStore(fields);
  if (!VALUE_KEY.test(name)) return false;
  return [...fields].some(([otherKey, seen]) => {
    const other = snakeCase(otherKey);
    if (SECRET_FLAG.test(other)) return seen.includes(true);
    if (other === "type") return textsIn(seen).some((type) => SECRET_TYPE.test(type));
    const isNaming = OTHER_NAMING_KEY.test(other) || (name !== "value" && NAMING_KEY.test(other));
    return isNaming && textsIn(seen).some((text) => sensitivityOf(text) === "credential");
  });
}

/** A reply of HashiCorp Vault, or an item of a Kubernetes SecretList, which has no `kind`. */
function isSecretStore(fields: Fields): boolean {
  const types = textsIn(fields.get("type") ?? []);
  return fields.has("lease_duration") || types.some((type) => KUBERNETES_SECRET_TYPE.test(type));
}

/** Whether a field in a list such as `secrets` or `addresses` tells of its row without holding it. */
export function onlyDescribes(key: string, fields: Fields): boolean {
  const name = snakeCase(key);
  if (name === "key") return [...fields.keys()].some((other) => VALUE_KEY.test(snakeCase(other)));
  return DESCRIBING_KEY.test(name) || (fields.get(key) ?? []).every(isSwitch);
}

const isSwitch = (value: unknown): boolean => typeof value === "boolean";
