#!/bin/sh
# Makes sure that the programs the browser tests drive are present. It installs
# them where apt can, and otherwise says how.
set -eu

found() {
	for program; do
		command -v "$program" >/dev/null && return 0
	done
	return 1
}

packages=
# The same tests run without this package, more slowly.
faster=
for need; do
	case $need in
	chromium)
		found "${CHROMIUM:-chromium}" chromium-browser google-chrome google-chrome-stable \
			"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" || packages="$packages chromium fonts-liberation"
		found "${CHROMIUM:-chromium-headless-shell}" || faster=chromium-headless-shell
		;;
	zbarimg) found zbarimg || packages="$packages zbar-tools" ;;
	pdftotext) found pdftotext || packages="$packages poppler-utils" ;;
	mosquitto) found mosquitto /usr/sbin/mosquitto || packages="$packages mosquitto" ;;
	epubcheck) found epubcheck || packages="$packages epubcheck" ;;
	hunspell)
		found hunspell || packages="$packages hunspell"
		for list in "$(dirname "$0")"/../../web/languages/*/spelling.txt; do
			under() { sed -n "/^# $1\$/{n;p;}" "$list"; }
			hunspell -d "$(under Dictionary)" -l </dev/null >/dev/null 2>&1 || packages="$packages $(under Package)"
		done
		;;
	npm) found npm || packages="$packages npm" ;;
	firefox) found firefox-esr firefox || packages="$packages firefox-esr" ;;
	webkit)
		found WebKitWebDriver || packages="$packages webkit2gtk-driver"
		found xvfb-run || packages="$packages xvfb xauth"
		;;
	esac
done

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
apt_install() {
	[ $# = 0 ] && return 0
	found apt-get && { [ -z "$as_root" ] || found sudo; } || return 1
	echo "Installing $* for the browser tests."
	$as_root apt-get update -qq && $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# shellcheck disable=SC2086 # The list is split on purpose.
if apt_install $packages; then
	apt_install $faster || echo "The browser tests will run without $faster." >&2
	exit 0
fi
echo "The browser tests need:$packages (Debian's package names)." >&2
echo "Install them with your package manager. For a Chromium or Chrome that is not on PATH, set CHROMIUM to its path." >&2
exit 1
