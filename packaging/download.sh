# shellcheck shell=bash
# What the scripts that make a download share. It is put together in $top, for the world in $1 if there is one.
build=$(readlink -m "$(dirname "${BASH_SOURCE[0]}")/../build")
world=${1:-}

name=fogwalk
if [[ -n $world ]]; then
    name=$(basename "$(readlink -m "$world")")
    name=${name%.fogwalk} name=${name%.yaml} name=${name%.yml}
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
top=$work/download/$name
notices=$top/share/doc/licences

# Leaves the author's world as the only one, under the name that both programs start by default.
add_world() {
    local worlds=$top/share/fogwalk/worlds
    find "$top" -maxdepth 2 -name 'bspviz*' -delete
    rm -r "$top/share/doc/fogwalk/"{docs,worlds,README.md}
    find "$worlds" -mindepth 1 -maxdepth 1 ! -name base ! -name core -exec rm -r {} +
    "$build/bin/fogwalk" pack "$world" --out "$worlds/game.fogwalk" >/dev/null
    # As a player has it, without what is installed on this machine.
    XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work XDG_STATE_HOME=$work FOGWALK_WORLDS=$worlds \
        "$build/bin/fogwalk" check >"$work/check" 2>&1 || {
        cat "$work/check" >&2
        echo "A download needs a world that stands alone, not a mod or a world that requires one." >&2
        exit 1
    }
}

# Installs the programs of the build folder $1, without what only a system's own folders are for.
add_programs() {
    cmake --install "$1" --prefix "$top" --component Unspecified --strip >/dev/null
    rm -r "$top/share/"{applications,icons,man,mime,doc/fogwalk/changelog.gz}
    [[ -z $world ]] || add_world
}

# The files of the fonts that the window is designed for.
font_files() {
    dpkg -L fonts-sil-charis fonts-dejavu-core | grep '\.ttf$'
}

# Copies the copyright file of each of the Debian packages named into the download, and prints their sources' versions.
add_notices_of() {
    local package
    mkdir -p "$notices"
    cp -rL /usr/share/common-licenses "$notices/"
    for package in "$@"; do
        cp -L "/usr/share/doc/${package%:*}/copyright" "$notices/${package%:*}"
    done
    # shellcheck disable=SC2016 # The fields are dpkg-query's.
    dpkg-query -W -f '${source:Package}=${source:Version}\n' "$@"
}

# Writes where the sources of what was borrowed, whose versions it reads, are to be had. $1 says how they were changed.
add_sources() {
    sort -u >"$work/sources"
    {
        echo "The libraries and fonts are those of $(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release), $1."
        echo "You may replace them. On that system, 'apt-get source' fetches the source of each:"
        cat "$work/sources"
    } >"$notices/SOURCES"
}

# Moves the finished archive $1 to build/NAME-$2.
deliver() {
    mv "$1" "$build/$name-$2"
    echo "Wrote $build/$name-$2 ($(du -h "$build/$name-$2" | cut -f1))."
}
