export function isTypeScript(file: string): boolean {
  return /\.m?ts$/.test(file);
}

/** Whether a file can be an entry's source. */
export function isSourceFile(file: string): boolean {
  return /\.m?[jt]s$/.test(file);
}
