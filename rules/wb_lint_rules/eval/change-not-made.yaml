summary: A completed result lists a file as changed that is as it was
subject: eval-result
level: warning
when: stated == 'PASS'
forbid: unchanged
message: This result lists {item} as changed, with the very digest that its packet gives it before the work
help: Make the change, or take the file out of `candidate.changed`.
blind_spots: ["Without its packet in the repository a result is not compared, and `packet_digest` is never recomputed."]
examples:
  fails:
    - files:
        packet.json: |
          {"schema_version": "execution-packet/1", "id": "T-1",
           "source_scope": {"edit_targets": [{"address": "a.md", "baseline_sha256": "{{text-sha256:after}}"}]}}
        result.json: |
          {"schema_version": "execution-result/1", "packet_id": "T-1", "status": "completed",
           "candidate": {"changed": [{"address": "a.md", "sha256": "{{text-sha256:after}}"}]}}
  passes:
    - files:
        packet.json: |
          {"schema_version": "execution-packet/1", "id": "T-1",
           "source_scope": {"edit_targets": [{"address": "a.md", "baseline_sha256": "{{text-sha256:before}}"}]}}
        result.json: |
          {"schema_version": "execution-result/1", "packet_id": "T-1", "status": "completed",
           "candidate": {"changed": [{"address": "a.md", "sha256": "{{text-sha256:after}}"}]}}
