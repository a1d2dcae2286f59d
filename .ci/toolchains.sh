# Sourced by .ci/run, from the top of the repository. Installs the tools for every language:
# the system's packages first, then the rest from conda-forge, in a place where the runner looks.

sh scripts/install-toolchains.sh

# from_conda NAME FILE PACKAGE...: installs the packages unless their folder already holds the file.
from_conda() {
  if [ ! -x "/opt/botladder/toolchains/$1/$2" ]; then
    micromamba create -q -y -p "/opt/botladder/toolchains/$1" -c conda-forge "${@:3}"
  fi
}

if ! dotnet --list-sdks 2>/dev/null | grep -q .; then
  from_conda dotnet lib/dotnet/dotnet dotnet-sdk=8
fi

# Go has had min, max and the slices package since 1.21, and bots use them.
if ! go list slices >/dev/null 2>&1; then
  from_conda go bin/go go-nocgo
fi

# The system's Kotlin is too old for most bots, and Debian 12 has no Java 21.
from_conda java bin/kotlinc openjdk=21 kotlin=2
