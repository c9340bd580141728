foreign_switch: setting_hosts, held against keys(data.hosts)
repeated_keys: duplicate_keys, filtered by events
