import click


@click.command()
def openapi() -> None:
    """Print the OpenAPI description of this version."""
    from api.spec import openapi_yaml

    click.echo(openapi_yaml().encode(), nl=False)
