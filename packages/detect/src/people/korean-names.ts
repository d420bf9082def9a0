import { matchesOf } from "../patterns.js";
import type { Span } from "../span.js";
import { personSpan } from "./person-span.js";
import { setOf } from "./vocabulary.js";

const SURNAME =
  "남궁|황보|제갈|선우|[김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민진나지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국]";
const ROLE = "고객|회원|환자|선생|교수|사장|대표|부장|과장|차장|팀장|대리|기사";
const HONORIFIC = `(?:${ROLE})?님|씨(?![앗름])`;
const NAME = new RegExp(`(?<![가-힣])(?:${SURNAME})[가-힣]{1,2}?(?= ?(?:${HONORIFIC}))`, "g");

/** Words that start like a surname, and stand before an honorific: "our customer", "new member". */
const NO_NAME = setOf(
  `우리 신규 이번 이전 기존 모든 여러 전체 소중한 우수 장기 정기 주요 최고 최초 이용 구매 방문 주문 신청 가입
  고객 선생 기사 손님 선배 부모 사모 장모 장인 주인 이모 고모 도련 서방 하나 하느 임금 공주 왕자 원장
  이사 전무 주임 박사 강사 소장 반장 차장 국장 장관 신부 조교 기자 고문 위원 위원장 지점장 공장장 선장 기장
  이용자 구매자 신청자 주문자 지원자 방문자 구독자 마음 김치`,
);
const ROLE_ENDING = new RegExp(`(?:${ROLE}|하신|하는)$`);

/** Korean names before an honorific, as in `김민준 고객님`. */
export function findKoreanNames(text: string): Span[] {
  return matchesOf(NAME, text)
    .filter(([name]) => !NO_NAME.has(name) && !ROLE_ENDING.test(name))
    .map(({ 0: name, index }) => personSpan("name", index, name));
}
