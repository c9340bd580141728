foreign_switch: setting_hosts, held against keys(data.hosts)
repeated_keys: duplicate_keys, filtered by events
reads_key: key_names, held against run.fields and run.variables
