foreign_switch: setting_hosts, compared with keys(data.hosts)
repeated_keys: duplicate_keys, filtered by events
reads_key: key_names, compared with run.fields and run.variables
