#!/bin/sh
# Makes the pack, 01.txt to 20.txt, in the current folder: cd mazes && sh make.sh
set -eu

gridplay maze new --rows 5 --cols 7 --turns 3 --seed 1 > 01.txt
gridplay maze new --rows 7 --cols 7 --turns 5 --seed 1 > 02.txt
gridplay maze new --rows 7 --cols 9 --turns 7 --seed 1 > 03.txt
gridplay maze new --rows 9 --cols 9 --turns 9 --seed 1 > 04.txt
gridplay maze new --rows 7 --cols 7 --balls 2 --turns 10 --seed 1 > 05.txt
gridplay maze new --rows 9 --cols 9 --turns 12 --seed 1 > 06.txt
gridplay maze new --rows 9 --cols 11 --turns 14 --seed 1 > 07.txt
gridplay maze new --rows 9 --cols 9 --balls 2 --turns 16 --seed 1 > 08.txt
gridplay maze new --rows 11 --cols 11 --turns 18 --seed 1 > 09.txt
gridplay maze new --rows 11 --cols 11 --balls 2 --turns 20 --seed 1 > 10.txt
gridplay maze new --rows 11 --cols 13 --turns 23 --seed 1 > 11.txt
gridplay maze new --rows 9 --cols 9 --balls 3 --turns 25 --seed 1 > 12.txt
gridplay maze new --rows 13 --cols 13 --turns 28 --seed 1 > 13.txt
gridplay maze new --rows 11 --cols 11 --balls 2 --turns 32 --seed 1 > 14.txt
gridplay maze new --rows 15 --cols 15 --turns 36 --seed 1 > 15.txt
gridplay maze new --rows 11 --cols 11 --balls 3 --turns 40 --seed 1 > 16.txt
gridplay maze new --rows 15 --cols 15 --turns 45 --seed 1 > 17.txt
gridplay maze new --rows 13 --cols 13 --balls 2 --turns 50 --seed 1 > 18.txt
gridplay maze new --rows 17 --cols 17 --turns 60 --seed 1 > 19.txt
gridplay maze new --rows 15 --cols 15 --hardest --effort 1000000 --seed 1 > 20.txt
