// Holds the public API's signatures to the reports in docs/api. After a change that is meant: npm run lint:api -- --write
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const SILENT = { logLevel: "none" };

for (const [path, { types }] of Object.entries(exports).filter(([, target]) => target.types)) {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: resolve("."),
      mainEntryPointFilePath: resolve(types),
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: "nodenext", lib: ["es2023"], types: [] },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: `noughts${path.slice(1).replace("/", "-")}`,
        reportFolder: resolve("docs/api"),
        reportTempFolder: resolve("node_modules/.cache/api"),
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: SILENT },
        tsdocMessageReporting: { default: SILENT },
      },
    },
  });
  if (!Extractor.invoke(config, { localBuild: process.argv.includes("--write") }).succeeded)
    process.exitCode = 1;
}
