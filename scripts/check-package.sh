#!/usr/bin/env bash
# Checks both packages as users get them: packed, installed from a git URL, bundled, and in place of robots-parser.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cd "$root"
whole="$scratch/$(npm pack --silent --ignore-scripts --pack-destination "$scratch")"
parser="$scratch/$(npm run --silent pack:parser -- --silent --pack-destination "$scratch")"
npx publint run --strict "$whole"
npx publint run --strict "$parser"
npx attw --profile esm-only --quiet "$whole"
npx attw --entrypoints . --quiet "$whole"
npx attw --quiet "$parser"

install_alone() {
  cd "$(mktemp -d "$scratch/user.XXXX")"
  echo '{}' > package.json
  npm install --silent "$1"
}

for origin in "$whole" "git+file://$root"; do
  install_alone "$origin"
  npx --no robotsmith lint node_modules/robotsmith/examples/robots.txt > findings.txt
  grep -q shared-rules-lost findings.txt
  node "$root/scripts/check-loading.js" robotsmith
done

install_alone "$parser"
node "$root/scripts/check-loading.js" robotsmith-parser
test "$(ls node_modules)" = robotsmith-parser
test "$(du -sk node_modules | cut -f1)" -lt 300

cp -r "$root/examples/crawlee" "$scratch/crawlee"
cd "$scratch/crawlee"
cp "$whole" robotsmith.tgz
npm install --silent
CRAWLEE_LOG_LEVEL=ERROR npm start --silent
echo "The packages install and run."
