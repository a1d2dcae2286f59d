#!/bin/sh
# Installs the sandbox and the compilers that Debian or Ubuntu has packages for. Run it as root.
# It installs only what is missing. `botladder doctor` then shows what this machine can run.
set -eu

if ! command -v apt-get >/dev/null; then
  echo "This script is for Debian and Ubuntu. \`botladder doctor\` says what to install." >&2
  exit 1
fi

missing=""
# need PACKAGE COMMAND...: the package is missing if the command fails.
need() {
  package=$1
  shift
  "$@" >/dev/null 2>&1 || missing="$missing $package"
}

# Whether an installed package has this name, or stands in for it.
is_provided() {
  dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides}\n' | grep '^ii' | grep -F " $1"
}

need bubblewrap bwrap --version
need gcc gcc --version
need g++ g++ --version
need python3 python3 --version
for library in numpy scipy pandas; do
  need "python3-$library" /usr/bin/python3 -c "from $library import __version__"
done
need rustc rustc --version
need cargo cargo --version
# Debian 12 packages the default features of regex apart.
for library in chrono itertools libc rand regex+default time; do
  need "librust-$library-dev" is_provided "librust-$library-dev"
done
need ruby ruby --version
need php-cli php --version
for extension in bcmath gmp mbstring; do
  need "php-$extension" php --ri "$extension"
done
need lua5.4 lua5.4 -v
need ghc ghc --version
for library in random regex-compat regex-tdfa split vector; do
  need "libghc-$library-dev" ghc-pkg latest "$library"
done
need ocaml-nox ocamlopt -version
need fp-compiler fpc -iV
need fp-units-fcl is_provided fp-units-fcl
need gdc gdc --version
need golang-go go version

# CodinGame has Java 21. Debian 12 does not.
if apt-cache show openjdk-21-jdk-headless >/dev/null 2>&1; then
  need openjdk-21-jdk-headless is_provided openjdk-21-jdk-headless
else
  need default-jdk-headless javac -version
fi

# Ubuntu packages .NET, and Debian does not.
if grep -qi ubuntu /etc/os-release; then
  need dotnet-sdk-8.0 sh -c "dotnet --list-sdks | grep ."
fi

if [ -z "$missing" ]; then
  echo "Every toolchain that this system packages is installed."
  exit 0
fi

if [ "$(id -u)" != 0 ]; then
  echo "Missing:$missing. To install them: sudo $0" >&2
  exit 1
fi

echo "Installing$missing…"
apt-get update -qq
# The list is split into words on purpose.
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
