/** Whether a host, with or without brackets, is this machine by a name that nobody else controls. */
export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
