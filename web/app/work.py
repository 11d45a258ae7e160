"""Long calculations, done in slices between taps."""

from app.host import Host, spawn
from rules.hints import Any, Callable, Generator

_SLICE_MS = 10


class Job:
    """`progress` is the last thing that the generator yielded, and `result` what it returned.

    Until it `is_done`, `result` is that of the job it replaced, for a screen to show dimmed.
    """

    def __init__(self, inputs: Any, steps: Generator[Any, None, Any], result: Any) -> None:
        self.inputs = inputs
        self.result = result
        self.progress: Any = None
        self.is_done = False
        self._steps = steps

    def step(self) -> None:
        try:
            self.progress = next(self._steps)
        except StopIteration as stop:
            self.result, self.is_done = stop.value, True


class Work:
    def __init__(self, host: Host, redraw: Callable[[], None]) -> None:
        self._host = host
        self._redraw = redraw
        self._jobs: dict[str, Job] = {}

    def job(
        self,
        name: str,
        inputs: Any,
        start: Callable[[], Generator[Any, None, Any]],
        redraw_ms: int = 0,
    ) -> Job:
        """The job of that name, started afresh if `inputs` have changed. Call it while drawing.

        The first step runs at once, so an answer from a cache is in the same frame as the tap.
        With `redraw_ms`, the page is redrawn that often to show progress.
        """
        job = self._jobs.get(name)
        if job is None or job.inputs != inputs:
            job = self._jobs[name] = Job(inputs, start(), job and job.result)
            job.step()
            spawn(self._finish(name, job, redraw_ms))
        return job

    def drop_all(self) -> None:
        self._jobs = {}

    async def _finish(self, name: str, job: Job, redraw_ms: int) -> None:
        drawn, pause = 0, "painted"
        while not job.is_done:
            await self._host.call(pause)
            pause = "pause"
            if self._jobs.get(name) is not job:
                return
            start = self._host.now()
            while not job.is_done and self._host.now() - start < _SLICE_MS:
                job.step()
            if job.is_done or (redraw_ms and start - drawn >= redraw_ms):
                drawn = start
                if self._host.now() - start > _SLICE_MS // 2:
                    await self._host.call("pause")  # or a tap would wait for the slice and the draw
                self._redraw()
