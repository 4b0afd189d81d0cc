/** The build puts it in, since the brain's executable has no package.json beside it. */
declare const PACKAGE_VERSION: string;

export function packageVersion(): string {
  return PACKAGE_VERSION;
}
