from cli.main import rftg

rftg(prog_name="rftg")
