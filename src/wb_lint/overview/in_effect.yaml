# What is in effect in a repository: for each key, an expression on the subject `repository` that gives lines of text.
hosts: hosts
gates: >-
  subjects.hook[?is_gate && gate_state != 'open'].join('', [host, ' ', event, ' ', matcher || '*', ': ',
  script || type, if(gate_state == 'blocks', '', ' (not shown to block)')])
deny_rules: subjects.permission[?in_effect && decision == 'deny'].join(' ', [host, text])
servers: subjects.mcp_server[?is_loaded].join('', [name, ' (', join(', ', loaded_by), ')'])
skills: subjects.skill[].path
