#!/bin/sh
# Draws the installed app's icons from public/icon.svg. It needs rsvg-convert and pngquant; the results are committed.
set -eu
cd "$(dirname "$0")/../public"

# draw NAME SIZE MARGIN BACKGROUND < SVG
draw() {
	art=$(($2 - 2 * $3))
	rsvg-convert --page-width "$2" --page-height "$2" --left "$3" --top "$3" -w $art -h $art -b "$4" |
		pngquant --nofs --strip 16 >"$1.png"
}

draw icon-192 192 0 transparent <icon.svg
draw icon-512 512 0 transparent <icon.svg
# A launcher may cut away all but the middle four fifths.
draw icon-maskable 512 64 '#071a2b' <icon.svg
draw apple-touch-icon 180 16 '#071a2b' <icon.svg
# Android's status bar shows only the outline, so the porthole becomes a ring.
sed 's|r="15" fill="#ffc35a"|r="13" fill="none" stroke="#fff" stroke-width="4"|; s|#071a2b|none|; s|#4fd6d2|#fff|' icon.svg |
	draw icon-badge 96 0 transparent
