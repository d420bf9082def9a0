import {
  InsecureTokenEndpointError,
  IssuerMismatchError,
  OAuthError,
  OAuthErrorCode,
  RegistrationRejectedError,
} from "@modelcontextprotocol/client";
import { ServerFailure } from "../gateway/failure.js";
import type { Progress } from "./provider.js";

const KNOWN_CODES: readonly string[] = Object.values(OAuthErrorCode);

/** A refusal by an authorisation server. Only a code that the standard has is repeated. */
export function refusal(code: string | null): ServerFailure {
  const reason = code && KNOWN_CODES.includes(code) ? ` (${code})` : "";
  return new ServerFailure(`refused the sign-in${reason}.`);
}

/** Why a sign-in stopped, in words that go on from the server's name and quote none of its answers. */
export function whyStopped(error: unknown, { discovery, resource, client }: Progress): string {
  if (error instanceof ServerFailure) return error.message;
  if (error instanceof IssuerMismatchError) {
    return "names one authorisation server, and another one answered.";
  }
  if (error instanceof InsecureTokenEndpointError) return "would send tokens without HTTPS.";
  if (discovery?.resourceMetadata && !resource) return "asks for a token for another address.";
  const cannotRegister = discovery && !client && !(error instanceof TypeError);
  if (error instanceof RegistrationRejectedError || cannotRegister) {
    return "does not let factgate register for OAuth. Give a client id, or put a token in its headers.";
  }
  if (error instanceof OAuthError) return refusal(error.code).message;
  return "has an authorisation server that could not be reached, or gave no usable answer.";
}
