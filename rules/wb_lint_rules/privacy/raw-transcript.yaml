summary: Evidence, a handoff or a receipt holds an agent's raw transcript
subject: harness-file
level: warning
when: purpose == 'report'
forbid: leaks
where: item.category == 'transcript'
sensitivity: private
message: >-
  This file holds a raw transcript: {item.kind}{item.hiding}. It has whatever the user typed and the tools returned,
  which no scan can vet
help: Publish a reviewed summary, counts or a made-up example, and keep the transcript out of the repository.
blind_spots:
  - A transcript is known by the shape of its records or by its speakers' labels; a reformatted one is not seen.
  - The messages that an eval tool keeps in its own result are not reported, though they may be just as private.
examples:
  fails:
    - files:
        evidence/run.jsonl: |
          {"parentUuid": null, "type": "user", "message": {"role": "user", "content": "Tidy the imports."}}
      says: Claude Code
    - files: {evidence/chat.md: "User: Tidy up.\nAssistant: Which file?\nUser: All.\nAssistant: Done.\n"}
  passes:
    - files: {evidence/run.jsonl: '{"session_id": "s1", "turns": 4, "tool_calls": 1}'}
