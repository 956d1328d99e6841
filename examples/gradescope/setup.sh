#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder.
set -eu
apt-get update
apt-get install -y python3-venv default-jdk-headless
python3 -m venv /autograder/venv
/autograder/venv/bin/pip install -r /autograder/source/requirements.txt numpy
