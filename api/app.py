"""The app factory."""

from flask import Flask, Response
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter

from api.cors import allow_any_origin
from api.problems import answer_errors_with_problems
from api.prometheus import scrape
from api.request_log import log_requests
from api.routes.all import RESOURCES
from api.sharing.middleware import Sharing
from api.spec import openapi_yaml, replay_schema
from api.web import web
from service.service import Service


class Anything(BaseConverter):
    """Match the rest of a path. Flask's `path` would not match a name that begins with a slash."""

    regex, part_isolating = ".+", False


def create_app(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["service"] = service
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    app.url_map.converters["anything"] = Anything
    app.wsgi_app = Sharing(app.wsgi_app)  # type: ignore[method-assign]
    if proxies := service.settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=0)  # type: ignore[method-assign]
    log_requests(app, service.metrics)
    allow_any_origin(app)
    answer_errors_with_problems(app)
    for resource in RESOURCES:
        app.register_blueprint(resource)
    # The validator badge would send the spec's address to another host.
    docs = {"app_name": "rftg API", "layout": "BaseLayout", "validatorUrl": None, "tryItOutEnabled": True}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.yaml", docs))
    app.add_url_rule("/openapi.yaml", "openapi", lambda: Response(openapi_yaml(), mimetype="application/yaml"))
    app.add_url_rule(
        "/replay.schema.json", "schema", lambda: Response(replay_schema(), mimetype="application/schema+json")
    )
    app.add_url_rule("/metrics", "metrics", lambda: scrape(service))
    app.register_blueprint(web)
    return app
