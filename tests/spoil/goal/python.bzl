"""TensorFlow's repository rules run Python, with the variables of the user's shell."""

def _python(ctx):
    ctx.read(Label("//goal:turn.h"))
    result = ctx.execute(["/usr/bin/python3", "-c", "import sys; print(sys.version)"])
    if result.return_code:
        fail(result.stderr)
    ctx.file("version", result.stdout)
    ctx.file("BUILD", 'exports_files(["version"])')

python = repository_rule(_python)
