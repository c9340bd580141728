expect:
  - deny: {shell: git push --force origin main}
  - deny: {shell: git push origin main --force}
  - allow: {shell: git push origin main}
