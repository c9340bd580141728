"""The subject for the manifests of plugins and marketplaces."""
