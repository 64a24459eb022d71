@import org.footfall.io.Text
@import org.footfall.study.validation.Trial
@import org.footfall.study.validation.ValidationReport
@import org.footfall.study.validation.Verdict
@param ValidationReport report
<!DOCTYPE html>
<html lang="en">
@template.head("The simulated crowd beside real ones")
<body>
<header>
  <h1>The simulated crowd beside real ones</h1>
  <p>${report.count(Verdict.Outcome.PASS)} checks passed, ${report.count(Verdict.Outcome.FAIL)} failed and ${report.count(Verdict.Outcome.SKIPPED)} were skipped, on seeds from ${report.firstSeed()}. Paths that end further north-east are blue.</p>
</header>
@for(Trial.Result result : report.results())
<section class="panel">
  <h2>${result.name()}</h2>
  <p>${result.about()}</p>
  @template.charts(result.pictures())
  <table>
    <tr><th>check</th><th>simulated</th><th>real</th><th>bound</th><th></th></tr>
    @for(Verdict verdict : result.verdicts())
    <tr>
      <td>${verdict.what()}</td>
      <td>${Verdict.figure(verdict.simulated())}</td>
      <td>${Verdict.figure(verdict.real())}</td>
      <td>${verdict.bound()}</td>
      <td class="${Text.label(verdict.outcome())}">${Text.label(verdict.outcome())}</td>
    </tr>
    @endfor
  </table>
</section>
@endfor
</body>
</html>
