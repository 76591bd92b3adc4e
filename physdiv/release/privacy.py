"""Keeps keys, local paths and private addresses out of what is published."""

import ipaddress
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

REMOVED = "[removed]"
_KEY_SHAPES = r"\b(?:sk-[\w-]{16,}|sk_[A-Za-z0-9]{16,}|hf_[A-Za-z0-9]{20,}|gh[pousr]_[A-Za-z0-9]{20,})"
_HOME_PATHS = r"(?<![\w/.:])(?:/(?:home|Users|root|tmp|mnt|scratch)/|[A-Za-z]:\\Users\\)[^\s\"'`,;)]+"
_ANY_PATH = re.compile(r"(?<![\w/.:])(?:~?/|\.\.?/|[A-Za-z]:\\)(?:[^\s\"'`,;)/\\]+[/\\])+[^\s\"'`,;)]*")
_URL = re.compile(r"\b[a-z][a-z0-9+]{1,15}://[^\s\"'<>`)]+", re.IGNORECASE)
_LOCAL_MODEL = re.compile(
    r"(hf/|vllm/|openai/)?(?:[/~.]|[A-Za-z]:[\\/]).*?([^/\\]+)[/\\]*|(hf/)(?:[^/]+/){2,}([^/]+)/?"
)
_SECRET_VARIABLE = re.compile(r"_(KEY|TOKEN|SECRET|PASSWORD)$")
_MIN_SECRET_LENGTH = 8
_PRIVATE_DOMAINS = (".local", ".localhost", ".internal", ".lan", ".corp", ".home", ".intranet")
# What a server or the system wrote. Nothing there is a result, so every address and path goes.
_DIAGNOSTICS = ("error", "warning", "warnings")
_NAMES = ("model", "judge", "reported_models", "renderer", "animator", "reader", "grader")


class Scrubber:
    def __init__(self, addresses: Iterable[str | None]) -> None:
        """`addresses` are those of the runs' own servers, which are private whatever they look like."""
        self.texts_changed = 0
        self._hosts = {urlsplit(address).hostname for address in addresses if address}
        secrets = [
            re.escape(value.strip())
            for name, value in os.environ.items()
            if _SECRET_VARIABLE.search(name) and len(value.strip()) >= _MIN_SECRET_LENGTH
        ]
        places = [re.escape(str(place)) + r"[^\s\"']*" for place in (Path.home(), Path.cwd()) if len(place.parts) > 2]
        self._private = re.compile("|".join([*secrets, _KEY_SHAPES, _HOME_PATHS, *places]))

    def clean(self, value: Any, column: str = "") -> Any:
        if isinstance(value, dict):
            return {key: self.clean(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [self.clean(item, column) for item in value]
        if not isinstance(value, str):
            return value
        if column in _NAMES:
            return self._private.sub(REMOVED, public_name(value))
        if column in _DIAGNOSTICS:
            for host in filter(None, self._hosts):
                value = _URL.sub(REMOVED, value).replace(host, REMOVED)
            return self._private.sub(REMOVED, _ANY_PATH.sub(REMOVED, _URL.sub(REMOVED, value)))
        text = self._private.sub(REMOVED, _URL.sub(self._if_public, value) if "://" in value else value)
        self.texts_changed += text != value
        return text

    def _if_public(self, found: re.Match[str]) -> str:
        try:
            parts = urlsplit(found[0])
            host = (parts.hostname or "").rstrip(".,")
        except ValueError:
            return REMOVED
        try:
            public = ipaddress.ip_address(host).is_global
        except ValueError:
            public = "." in host and not host.endswith(_PRIVATE_DOMAINS)
        return found[0] if public and host not in self._hosts and not parts.username else REMOVED


def public_name(model: str) -> str:
    """A model in a folder is named by the folder's last part."""
    found = _LOCAL_MODEL.fullmatch(model)
    return "".join(filter(None, found.groups())) if found else model
