echo "Release notes are drafted with the release-notes skill."
