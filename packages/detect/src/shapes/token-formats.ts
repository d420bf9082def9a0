// The forms of tokens, as their vendors and secret scanners publish them.
import { anyWord, oneOf } from "../patterns.js";

/** Prefixes that no ordinary name has, so that whatever follows is a token. */
export const CERTAIN_PREFIX = new RegExp(
  `^${anyWord(`gh[pousr]_ github_pat_ gl(?:pat|ptt|rt|dt|ft|cbt|imt|oas|soat|agent|ffct)- GR1348941
    xox[abeoprs]- xapp-\\d shp(?:at|ca|pa|ss)_ [sr]k_(?:live|test|prod)_ whsec_ AIza GOCSPX- pypi-Ag
    sk-(?:ant|proj|svcacct|admin|or-v1)- do[opr]_v1_ sq0(?:atp|csp)- lin_api_ PMAK- NR(?:AK|AA|II|JS)-
    AGE-SECRET-KEY-1 CLOJARS_ dckr_(?:pat|oat)_ pscale_(?:tkn|pw|oauth)_ x(?:key|smtp)sib- ATATT3 ATCTT3
    sntry[su]_ glsa_ glc_ey tskey- nvapi- pplx- sb_secret_ lsv2_ CCIPAT_ CFPAT- FLWSECK ops_eyJ ico-(?=\\w{32})`)}[\\w-]{9}`,
);

/** Prefixes that a name may have too, as `npm_config_user_agent` does. */
export const LIKELY_PREFIX = new RegExp(
  `^${anyWord(`sk- sk_ rk_ npm_ hf_ api_org_ pypi- gsk_ r8_ xai- fw_ tvly- fc- pcsk_ re_ rnd_ sbp_ ntn_
    secret_ figd_ nfp_ pul- pnu_ rubygems_ shippo_ duffel_ sgp_ squ_ sqp_ sqa_ phx_ pat- key- fo1_ fm2_
    bkua_ hrku- HRKU- rdme_ tfp_ waka_ xaat- xapt- napi_ vcp_ fio-u- p8e- aio_ dsk_ lip_ rpa_ sha256~`)}`,
);

/** Tokens that are one word with no separator after their prefix. */
export const WHOLE_TOKEN = new RegExp(
  `^${anyWord(String.raw`(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16} LTAI\w{16,20} AKID\w{32} SK[\da-f]{32}
    dapi[\da-f]{32}(?:-\d)? [\da-f]{32}-us\d{1,2} AKCp\w{60,80} cmVmd\w{50,70} EZ[AT]K\w{54} oy2[a-z\d]{43}
    EAA[A-Za-z\d][\w-]{56,} ATBB\w{28,} BBDC-[\w-]{30,} ABSK\w{100,} AAAAAAAAAAAAAAAAAAAAA[\w-]{0,9}[a-z][\w-]{20,}
    \w{52}JQQJ99\w{20,} cio[A-Za-z\d]{32} AQVN[\w-]{35,38} pat-(?:na|eu)\d-[\da-f-]{36}`)}$`,
);

/** Tokens of several parts. A JWT's header or payload that is very long is proof enough. */
export const TOKEN_IN_PARTS = new RegExp(
  String.raw`\b(?:${
    oneOf(
      "",
      /eyJ(?<![\w-]eyJ)(?:[\w-]{5,500}\.(?:[\w-]{0,500}\.|[\w-]{500})|[\w-]{500})(?:[\w.-]*[\w-])?/,
      /(?:ya29|SG|hv[sbr]|dp\.(?:pt|st|ct|sa)|sl(?=\.[ABu])|dt0[cs]\d\d)\.(?=[\w.-]{0,40}[\dA-Z])[\w.-]{0,24}[\w-]{16}(?:[\w.-]*[\w-])?/,
      /1\/\/0[\w-]{30}[\w-]*/,
      /[MNO][\w-]{23,27}\.[\w-]{6}\.(?=[\w-]{0,26}\d)[\w-]{27}[\w-]*/,
      /pat[A-Za-z\d]{14}\.[\da-f]{64}/,
      /access_token\$(?:production|sandbox)\$\w{16}\$[\da-f]{32}/,
    ).source
  })`,
  "g",
);

/** Found from the mark in their middle: Telegram, Terraform Cloud, Microsoft Entra and Firebase. */
export const MARKED_TOKEN = oneOf(
  "g",
  /:AA(?<=(\d{8,10}):AA)[\w-]{32}[\w-]*/,
  /\.atlasv1\.(?<=(\w{14})\.atlasv1\.)[\w=-]{40}[\w=-]*/,
  /Q~(?<=([\w~.-]{3}\d)Q~)[\w~.-]{31,34}/,
  /:APA91b(?<=([\w-]{11,22}):APA91b)[\w-]{40}[\w-]*/,
);

/** A word in a prefix that says what follows. */
export const CREDENTIAL_PREFIX = new RegExp(
  `(?:^|[_-])${anyWord("pat sk key apikey token tok tkn secret sec api auth live prod")}[_-]`,
  "i",
);

/** A word in a prefix that says that an id, a hash or a public key follows. */
export const ID_PREFIX = new RegExp(
  `(?:^|[_-])${anyWord(`id uuid guid sha\\d* md5 hash commit rev digest checksum etag blob tree build cache
    cursor page next pk pub public cus cs ch pi pm evt event in sub price acct txn req request resp msg
    message call toolu srvtoolu chatcmpl cmpl fc rs ws ctc mcp run step thread asst file batch vs conv
    trace span job task user usr org team proj project order ord inv item doc obj img image node pod
    container docker containerd snapshot snap vol tmp temp chunk main index app vendor release deploy
    sess session customer account product invoice payment idempotency dpl prj`)}[_-]$`,
  "i",
);
