description: Installers for `wb-lint probe` to try. Each command runs in a copy of the repository.
type: array
items:
  type: object
  additionalProperties: false
  required: [id, install]
  properties:
    id: {type: string, minLength: 1}
    install: {type: string, minLength: 1, description: "Installs into $WB_TARGET, an empty folder that is $HOME too."}
    update: {type: string, minLength: 1}
    uninstall: {type: string, minLength: 1}
    state: {$ref: "#/$defs/texts", description: "Globs of the installer's own records in the target, which no user owns."}
