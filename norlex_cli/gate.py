"""The access token of a shared app. No request gets past without it, sockets and files included."""

from html import escape
from secrets import compare_digest

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

PARAMETER = "token"
_FORM = """<!doctype html><meta charset="utf-8"><title>NorLex</title>
<meta name="color-scheme" content="light dark">
<form style="font-family: sans-serif; max-width: 24rem; margin: 20vh auto"><h1>NorLex</h1>
<p>{message}</p>{kept}<input name="token" type="password" aria-label="Access token" autofocus>
<button>Enter</button></form>"""


class Gate:
    """ASGI middleware. A token in the address is swapped for a cookie, to keep it out of links."""

    def __init__(self, app: ASGIApp, token: str, cookie: str) -> None:
        self._app, self._token, self._cookie = app, token, cookie

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._handler(scope)(scope, receive, send)

    def _handler(self, scope: Scope) -> ASGIApp:
        if scope["type"] == "lifespan":
            return self._app
        request = HTTPConnection(scope)
        offered = request.query_params.get(PARAMETER)
        if offered is None and self._fits(request.cookies.get(self._cookie, "")):
            return self._app
        if scope["type"] == "websocket":
            return WebSocketClose()
        return self._admit(request) if self._fits(offered or "") else _ask(request)

    def _fits(self, offered: str) -> bool:
        return compare_digest(offered.strip().encode(), self._token.encode())

    def _admit(self, request: HTTPConnection) -> Response:
        # Relative, so that it also holds behind a proxy that adds HTTPS.
        response = RedirectResponse(f"?{request.url.remove_query_params(PARAMETER).query}", 303)
        response.set_cookie(self._cookie, self._token, httponly=True, samesite="lax")
        return response


def _ask(request: HTTPConnection) -> Response:
    kept = "".join(
        f'<input type="hidden" name="{escape(name)}" value="{escape(value)}">'
        for name, value in request.query_params.multi_items()
        if name != PARAMETER
    )
    is_wrong = PARAMETER in request.query_params
    message = "That token is wrong." if is_wrong else "Type the access token that you were given."
    return HTMLResponse(_FORM.format(message=message, kept=kept), 401)
