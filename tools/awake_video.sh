#!/bin/sh
# Makes the black, silent video that keeps a phone awake. Needs ffmpeg.
# Safari and Firefox stay awake only for a video with a sound track, and H.264 with AAC plays on every phone.
set -eu
ffmpeg -loglevel error -y -f lavfi -i color=black:size=64x64:rate=1 -f lavfi -i anullsrc=r=22050:cl=mono -t 10 \
    -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac \
    -bitexact -movflags +faststart "$(dirname "$0")/../src/blockbuddies/assets/phone/awake.mp4"
