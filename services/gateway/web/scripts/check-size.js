// Fails the build when dist/ outgrows what a phone on a slow network should have to load.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const maxCompressedBytes = 240_000;

const bytes = readdirSync("dist", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);

console.log(`dist is ${bytes} bytes after gzip; the limit is ${maxCompressedBytes}`);
if (bytes > maxCompressedBytes) process.exit(1);
