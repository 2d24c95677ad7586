// Gradescope's autograder ZIP: the assignment, this very program, and the two scripts that Gradescope runs.
import { strToU8, zipSync, type Zippable } from 'fflate';
import type { AssignmentFolder } from '../assignment/assignment';

const NODE_VERSION = 'v20.20.2';
const UNIX = 3;
const EXECUTABLE = 0o100755 << 16;

const SETUP = `#!/usr/bin/env bash
# Gradescope runs this once, to build its image. Ubuntu's own Node is too old.
set -euo pipefail
if node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then exit 0; fi

apt-get update
apt-get install -y ca-certificates curl
case "$(uname -m)" in aarch64) processor=arm64 ;; *) processor=x64 ;; esac
archive="node-${NODE_VERSION}-linux-$processor.tar.gz"
cd "$(mktemp -d)"
curl -fsSLO "https://nodejs.org/dist/${NODE_VERSION}/$archive"
curl -fsSL "https://nodejs.org/dist/${NODE_VERSION}/SHASUMS256.txt" | grep " $archive$" | sha256sum -c
tar -xzf "$archive" -C /usr/local --strip-components=1
`;

const RUN = `#!/usr/bin/env bash
# Gradescope copies this to /autograder, and unpacks the ZIP into /autograder/source.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$PATH:/usr/local/bin"
exec node source/betalab/betalab.js gradescope submission --assignment source/assignment \\
  --metadata submission_metadata.json --out results/results.json
`;

/** `program` has the files of the built command, by name. */
export function autograderZip(assignment: AssignmentFolder, program: Map<string, Uint8Array>): Uint8Array {
  const contents: Zippable = {
    'setup.sh': [strToU8(SETUP), { os: UNIX, attrs: EXECUTABLE }],
    run_autograder: [strToU8(RUN), { os: UNIX, attrs: EXECUTABLE }],
  };
  for (const [path, bytes] of assignment) contents[`assignment/${path}`] = bytes;
  for (const [name, bytes] of program) contents[`betalab/${name}`] = bytes;
  return zipSync(contents);
}
