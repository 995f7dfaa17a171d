packages:
  - packages/*
  - apps/*

# Nothing here needs an install script.
allowBuilds:
  "@vscode/vsce-sign": false
  esbuild: false
  keytar: false
