// Generates src/gen from the repository's proto/ folder.
import { execFileSync } from "node:child_process";

const root = "../../..";
const template = {
  version: "v2",
  clean: true,
  plugins: [{ local: "node_modules/.bin/protoc-gen-es", out: "src/gen", opt: "target=ts" }],
};
execFileSync(`${root}/.tools/buf`, ["generate", root, "--template", JSON.stringify(template)], { stdio: "inherit" });
