// The commonest labels in other languages, in snake case and without accents.
import { snakeCase } from "./snake-case.js";

const TRANSLATIONS: Readonly<Record<string, string>> = {
  password: `密码 密碼 口令 パスワード 暗証番号 kennwort mot_de_passe motdepasse mdp contrasena
    contrasenia clave_de_acceso senha palavra_passe`,
  secret:
    "密钥 秘钥 私钥 令牌 秘密鍵 シークレット apiキー アクセストークン geheimnis secreto segredo",
  email: "邮箱 郵箱 电子邮件 邮件地址 メール メールアドレス courriel correo correo_electronico",
  phone: `手机 手机号 手机号码 手機 电话 电话号码 電話 電話番号 携帯 携帯番号 telefon telefonnummer
    handynummer mobilnummer rufnummer telefono telefone movil celular telemovel`,
  address: `地址 住址 住所 adresse anschrift strasse straße rue direccion domicilio calle endereco
    morada rua logradouro`,
  postcode: "邮编 邮政编码 郵便番号 plz postleitzahl code_postal codigo_postal cep",
  date_of_birth: `出生日期 生日 生年月日 誕生日 geburtsdatum geburtstag date_de_naissance date_naissance
    fecha_de_nacimiento fecha_nacimiento data_de_nascimento data_nascimento`,
  first_name: "vorname prenom primer_nombre nombre_de_pila primeiro_nome",
  last_name: "姓 姓氏 名字 苗字 nachname familienname nom_de_famille apellido apellidos sobrenome",
  real_name: "姓名 收件人 收货人 氏名 お名前 nom_complet nombre_completo nome_completo 성명 실명",
  id_card: `身份证 身份证号 身份证号码 证件号 证件号码 マイナンバー 個人番号 ausweisnummer steuer_id
    sozialversicherungsnummer numero_de_securite_sociale`,
  passport:
    "护照 护照号 护照号码 旅券番号 パスポート番号 reisepass passnummer passeport pasaporte passaporte",
  card_number: `卡号 カード番号 kreditkarte kartennummer kreditkartennummer numero_de_carte
    numero_de_tarjeta numero_do_cartao`,
  account_number: "银行账号 口座番号 kontonummer numero_de_compte numero_de_cuenta numero_da_conta",
  name: "名前 nom nombre nome 이름",
};

const ENGLISH = new Map(
  Object.entries(TRANSLATIONS).flatMap(([english, words]) =>
    words.split(/\s+/).map((word) => [word, english] as const),
  ),
);
/** A script without spaces may have the word at the end of a longer one. */
const LAST_WORD = new RegExp(
  String.raw`(?:^|_|(?=\p{Lo}))(${[...ENGLISH.keys()].join("|")})(?:_?\d)?$`,
  "u",
);
/** An address of a machine or a page. */
const NOT_POSTAL = /(?:ip|url|mac|接口|链接|服务器?|下载|图片|请求|仓库)_?(?:地址|adresse)$/;

/** The English for a label in another language, if it is one that is known. */
export function inEnglish(label: string): string | undefined {
  const plain = label.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  const name = snakeCase(plain.normalize("NFC"));
  return NOT_POSTAL.test(name) ? undefined : ENGLISH.get(LAST_WORD.exec(name)?.[1] ?? "");
}
