# Starts the command given, then uses its window. The command's output goes to output.txt in this folder.
set -eu
"$@" &
demo=$!

# The window's title names the scene once its loop runs.
await_title() {
    until window=$(xdotool search --name "$1"); do
        kill -0 $demo
        sleep 0.2
    done
}

await_title 'Trochoid: waves'
xdotool windowfocus --sync "$window" windowsize --sync "$window" 360 120 key 6
await_title 'Trochoid: nyquist'
xdotool mousemove --window "$window" 150 37 click 1
until grep -q 'Waves waves' output.txt; do
    kill -0 $demo
    sleep 0.2
done
xdotool key p Escape
wait $demo
