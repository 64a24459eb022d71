@import org.footfall.report.Findings
@param Findings findings
<!DOCTYPE html>
<html lang="en">
@template.head(findings.title())
<body>
<header>
  <h1>${findings.title()}</h1>
  <p>${findings.about()}</p>
</header>
@template.sections(findings)
</body>
</html>
