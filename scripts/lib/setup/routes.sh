# shellcheck shell=bash
# The ways to get a missing tool: from conda-forge into $TOOLS, or else from Debian's packages.

TOOLS=${GRUNDY_TOOLS:-$PWD/.tools}
[[ $TOOLS == /* ]] || TOOLS=$PWD/$TOOLS

# Progress goes to standard error, because `npm pack --json` reads standard output.
say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf '%s: %s\n' "$0" "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# from_conda PREFIX PACKAGE... makes $TOOLS/PREFIX. It fails where there is no conda tool.
from_conda() {
  local prefix=$TOOLS/$1 tool
  shift
  for tool in micromamba mamba conda; do
    have $tool || continue
    say "Installing $* from conda-forge into $prefix"
    mkdir -p "$TOOLS"
    rm -rf "$prefix"
    # A half-made prefix would be taken for a whole one by the next run.
    touch "$prefix.unfinished"
    if $tool create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2; then
      rm "$prefix.unfinished"
      return 0
    fi
    say "$tool could not install $*"
    return 1
  done
  return 1
}

has_prefix() { [[ -d $TOOLS/$1/conda-meta && ! -e $TOOLS/$1.unfinished ]]; }

# from_debian PACKAGE... installs for the whole system, through sudo if need be.
from_debian() {
  have apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 -q)
  if ((EUID != 0)); then
    have sudo || return 1
    apt=(sudo "${apt[@]}")
  fi
  say "Installing Debian's packages: $*"
  if [[ -z ${apt_is_fresh:-} ]]; then
    "${apt[@]}" update >&2 || say "The list of packages could not be brought up to date"
    apt_is_fresh=1
  fi
  "${apt[@]}" install --yes --no-install-recommends "$@" >&2
}

# provide WHAT CHECK PREFIX 'CONDA PACKAGES' 'DEBIAN PACKAGES' tries each route until the command CHECK
# passes. A route with no packages is left out.
# shellcheck disable=SC2086 # CHECK and the packages are lists of words.
provide() {
  local what=$1 check=$2 prefix=$3 conda=$4 debian=$5
  $check && return
  if [[ $conda ]] && { has_prefix "$prefix" || from_conda "$prefix" $conda; }; then
    # Last on the PATH, so that the prefix's own Node, Python and Clang hide nothing.
    export PATH=$PATH:$TOOLS/$prefix/bin
    $check && return
    # An older version is in the way.
    export PATH=$TOOLS/$prefix/bin:$PATH
    $check && return
  fi
  if [[ $debian ]] && from_debian $debian; then
    hash -r
    $check && return
  fi
  local advice="  - install $what yourself, on the PATH"
  [[ -z $conda ]] || advice+=$'\n'"  - install micromamba, mamba or conda, and this script will fetch $conda"
  [[ -z $debian ]] || advice+=$'\n'"  - on Debian or Ubuntu, run: sudo apt-get install $debian"
  die "$what is missing. Do one of these, and then run this again:"$'\n'"$advice"
}
