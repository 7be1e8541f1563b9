"""How often one may try to sign in, and how much one may upload."""

import math
import time

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from grader.i18n import N_, _

Limit = tuple[RateLimitItem, str]

# Only wrong codes count, since a whole class may share one address.
WRONG_CODES = (parse("30/minute"), N_("There were more than {most} wrong codes in a minute."))
UPLOADS_A_MINUTE = (parse("10/minute"), N_("You can upload {most} times a minute."))
UPLOADS_A_DAY = (parse("200/day"), N_("You can upload {most} times a day."))
MEGABYTES_A_DAY = (parse("400/day"), N_("You can upload {most} MB a day."))


class Rates:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def check(self, limit: Limit, who: object, cost: int = 1) -> None:
        if not self._limiter.test(limit[0], str(who), cost=cost):
            raise self._refusal(limit, who)

    def spend(self, limit: Limit, who: object, cost: int = 1) -> None:
        if not self._limiter.hit(limit[0], str(who), cost=cost):
            raise self._refusal(limit, who)

    def _refusal(self, limit: Limit, who: object) -> TooManyRequests:
        rate, text = limit
        seconds = math.ceil(self._limiter.get_window_stats(rate, str(who)).reset_time - time.time())
        wait = _("Try again in {minutes} min.").format(minutes=max(1, math.ceil(seconds / 60)))
        return TooManyRequests(f"{_(text).format(most=rate.amount)} {wait}", retry_after=seconds)
