# The shapes of credentials, as RE2 patterns without capturing groups. A token is `prefix` and then `body`.
#   after:  text that must come before the token, and is no part of it
#   hint:   what the first pass over every file looks for (default: `after` and `prefix`). Keep it short and rare
#   word:   true if the shape means nothing in the middle of a longer word
#   random: true if a name in code could have the shape too, so that the body must look random
#   plugin: the detect-secrets plugin that says which names and lengths count, where `after` and `body` are loose
# Where two shapes match the same text, the first one names it.

# AI providers
Anthropic API key: {prefix: 'sk-ant-[a-z]{3,8}[0-9]{2}-', body: '[\w-]{40,400}', hint: sk-ant-}
OpenAI API key: {prefix: 'sk-(?:proj|svcacct|admin|None)-', body: '[\w-]{40,400}', word: true}
OpenAI user key: {prefix: sk-, body: '[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}', hint: T3BlbkFJ}
OpenRouter API key: {prefix: sk-or-v1-, body: '[0-9a-f]{64}'}
Langfuse secret key: {prefix: sk-lf-, body: '[0-9a-f-]{36}'}
model provider's API key: {prefix: sk-, body: '[A-Za-z0-9]{32,64}', hint: 'sk-[A-Za-z0-9]{16}', word: true}
Google API key: {prefix: AIza, body: '[\w-]{35}', word: true}
Hugging Face token: {prefix: 'hf_|api_org_', body: '[A-Za-z0-9]{34,40}', hint: '(?:hf|api_org)_[A-Za-z0-9]{12}', word: true}
Groq API key: {prefix: gsk_, body: '[A-Za-z0-9]{48,56}'}
xAI API key: {prefix: xai-, body: '[A-Za-z0-9]{70,90}'}
Perplexity API key: {prefix: pplx-, body: '[A-Za-z0-9]{48}'}
Replicate token: {prefix: r8_, body: '[A-Za-z0-9]{37}', word: true}
Cerebras API key: {prefix: csk-, body: '[a-z0-9]{48}', word: true}
NVIDIA API key: {prefix: nvapi-, body: '[\w-]{60,80}'}
Together API key: {prefix: tgp_v1_, body: '[\w-]{43}'}
Amazon Bedrock API key: {prefix: ABSKQmVkcm9ja0FQSUtleS, body: '[A-Za-z0-9+/]{60,250}={0,2}', hint: ABSKQmVk}
LangSmith API key: {prefix: 'lsv2_(?:pt|sk)_', body: '[0-9a-f]{32}_[0-9a-f]{10}'}
Pinecone API key: {prefix: pcsk_, body: '[A-Za-z0-9]{5,7}_[A-Za-z0-9]{50,70}'}
Tavily API key: {prefix: 'tvly-(?:dev-|prod-)?', body: '[A-Za-z0-9]{32,60}'}
Context7 API key: {prefix: ctx7sk-, body: '[0-9a-f-]{36}'}
Weights & Biases API key: {prefix: wandb_v1_, body: '\w{70,90}'}
Voyage AI key: {prefix: pa-, body: '[\w-]{43}', hint: 'pa-[a-z]*[0-9A-Z_]', word: true, random: true}
Fireworks API key: {prefix: fw_, body: '[A-Za-z0-9]{22,24}', word: true, random: true}
ElevenLabs API key: {prefix: sk_, body: '[0-9a-f]{48}', hint: 'sk_[0-9a-f]{4}', word: true}
Mem0 API key: {prefix: m0-, body: '[A-Za-z0-9]{40}', word: true}

# Search, browsers and sandboxes, as MCP servers use them
Brave Search API key: {prefix: BSA, body: '[\w-]{28}', word: true, random: true}
Firecrawl API key: {prefix: fc-, body: '[0-9a-f]{32}', hint: 'fc-[0-9a-f]{5}', word: true}
Jina API key: {prefix: jina_, body: '[0-9a-f]{32}[\w-]{28}'}
Apify token: {prefix: apify_api_, body: '[A-Za-z0-9]{36}'}
Browserbase API key: {prefix: bb_live_, body: '[\w-]{27}'}
E2B API key: {prefix: e2b_, body: '[0-9a-f]{40}'}

# Code hosts and package registries
GitHub token: {prefix: 'gh[pousr]_', body: '[A-Za-z0-9]{36,255}'}
GitHub fine-grained token: {prefix: github_pat_, body: '\w{70,255}'}
GitLab token:
  prefix: 'gl(?:pat|dt|ft|soat|rt|cbt|imt|ptt|agent|oas)-|GR1348941'
  body: '[\w-]{20,300}(?:\.[0-9a-z]{2}\.[0-9a-z]{9})?'
  word: true
Atlassian API token: {prefix: 'ATATT3|ATCTT3', body: '[\w=-]{100,250}'}
npm token: {prefix: npm_, body: '[A-Za-z0-9]{36}', word: true}
npm registry token: {after: '//[\w./:-]+/:_authToken=', body: '[0-9a-f-]{36}', hint: _authToken=}
PyPI token: {prefix: pypi-AgE, body: '[\w-]{85,400}'}
RubyGems API key: {prefix: rubygems_, body: '[0-9a-f]{48}'}
Docker Hub token: {prefix: 'dckr_[po]at_', body: '[\w-]{27,40}'}
Artifactory API key: {prefix: AKCp, body: '[A-Za-z0-9]{60,80}', word: true}
Sourcegraph token: {prefix: sgp_, body: '(?:[0-9a-f]{16}_|local_)?[0-9a-f]{40}'}
SonarQube token: {prefix: 'sq[uap]_', body: '[0-9a-f]{40}'}
CircleCI token: {prefix: CCIPAT_, body: '[A-Za-z0-9]{21,22}_[0-9a-f]{40}'}
Buildkite token: {prefix: bkua_, body: '[0-9a-f]{40}'}

# Clouds and infrastructure
AWS access key: {prefix: 'AKIA|ASIA|ABIA|ACCA', body: '[A-Z0-9]{16}', word: true}
AWS secret key:
  after: '(?i:secret_?access_?key|aws_secret_key)[\\"'' ]*[:= ][\\"'' ]*'
  body: '[A-Za-z0-9+/]{40}'
  hint: '(?i:t_?access_?key|aws_secret_key)[\\"'' :=]+[A-Za-z0-9+/]{12}'
Azure storage key: {after: AccountKey=, body: '[A-Za-z0-9+/]{86}=='}
Microsoft Entra client secret: {body: '[\w~.-]{3}[0-9]Q~[\w~.-]{31,34}', hint: '[0-9]Q~', word: true}
Google OAuth refresh token: {prefix: 1//0, body: '[\w-]{90,120}', word: true}
Google OAuth client secret: {prefix: GOCSPX-, body: '[\w-]{28}'}
Google OAuth token: {prefix: 'ya29\.', body: '[\w.-]{60,1000}'}
IBM Cloud API key:
  after: '(?i:ibm[\w-]{0,20})["'']? *[:=] *["'']?'
  body: '[\w-]{44,64}'
  hint: 'IBM[_-]?[CIAK]|ibm[_-]?[ciak]'
  plugin: ibm_cloud_iam.IbmCloudIamDetector
IBM Cloud Object Storage key:
  after: '(?i:secret_?access_?key)["'']? *[:=] *["'']?'
  body: '[0-9a-f]{48}'
  hint: '(?i:t_?access_?key)["'' :=]+[0-9a-f]{12}'
  plugin: ibm_cos_hmac.IbmCosHmacDetector
Cloudant credential:
  after: '(?i:cloudant[\w-]{0,20})["'']? *[:=] *["'']?'
  body: '[0-9a-f]{64}|[a-z]{24}'
  hint: 'cloudant|CLOUDANT'
  plugin: cloudant.CloudantDetector
SoftLayer API key:
  after: '(?i:softlayer[\w-]{0,20})["'']? *[:=] *["'']?'
  body: '[a-z0-9]{64}'
  hint: 'softlayer|SOFTLAYER'
  plugin: softlayer.SoftlayerDetector
DigitalOcean token: {prefix: 'do[opr]_v1_', body: '[0-9a-f]{64}'}
Databricks token: {prefix: dapi, body: '[0-9a-f]{32}', word: true}
Doppler token: {prefix: 'dp\.(?:pt|st|sa|ct)\.', body: '(?:[\w-]{2,35}\.)?[A-Za-z0-9]{40,44}'}
Vault token: {prefix: 'hv[sb]\.', body: '[\w-]{24,300}', word: true}
Cloudflare token: {prefix: 'cf[au]t_', body: '[A-Za-z0-9]{40,48}'}
Heroku API key: {prefix: HRKU-, body: '[\w-]{36,60}'}
Fly.io token: {prefix: 'fo1_|fm[12][ar]?_', body: '[\w+/-]{43,1000}', word: true}
Render API key: {prefix: rnd_, body: '[A-Za-z0-9]{28}', word: true, random: true}
Neon API key: {prefix: napi_, body: '[a-z0-9]{64}'}
Pulumi token: {prefix: pul-, body: '[0-9a-f]{40}'}
Terraform Cloud token: {body: '[A-Za-z0-9]{14}\.atlasv1\.[\w=-]{60,70}', hint: \.atlasv1}
New Relic API key: {prefix: NRAK-, body: '[A-Z0-9]{27}'}
Dynatrace token: {prefix: 'dt0[cs][0-9]{2}\.', body: '[A-Z0-9]{24}\.[A-Z0-9]{64}', hint: 'dt0[cs]'}
Grafana Cloud token: {prefix: glc_eyJ, body: '[A-Za-z0-9+/]{60,400}={0,2}'}
Netlify token: {prefix: nfp_, body: '[A-Za-z0-9]{36}'}
Vercel token: {prefix: 'vc[pk]_', body: '[A-Za-z0-9]{50,60}'}
Supabase token: {prefix: sbp_, body: '[0-9a-f]{40}'}
Supabase secret key: {prefix: sb_secret_, body: '[\w-]{31,40}'}
PlanetScale credential: {prefix: 'pscale_(?:tkn|pw|oauth)_', body: '[\w.-]{32,64}', hint: pscale_}
Tailscale key: {prefix: 'tskey-[a-z]+-', body: '[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}', hint: tskey-}
Grafana token: {prefix: glsa_, body: '[A-Za-z0-9]{32}_[0-9a-f]{8}'}
Sentry token: {prefix: 'sntry[su]_', body: '[\w+/=]{64,400}'}
1Password service account token: {prefix: ops_eyJ, body: '[\w+/=-]{200,1000}'}
age secret key: {prefix: AGE-SECRET-KEY-1, body: '[A-Z0-9]{58}', hint: AGE-SECRET}

# Services
Slack token: {prefix: 'xox[abposr]-', body: '(?:[0-9]{1,14}-){1,4}[A-Za-z0-9]{20,64}'}
Slack app token: {prefix: 'xapp-[0-9]-|xoxe-[0-9]-', body: '[A-Za-z0-9-]{60,200}'}
Slack browser token: {prefix: 'xox[cd]-', body: '[\w%+/-]{60,400}'}
Slack webhook:
  after: 'https://hooks\.slack\.com/services/'
  body: 'T[A-Z0-9]{8,12}/B[A-Z0-9]{8,12}/[A-Za-z0-9]{24}'
  hint: 'hooks\.slack'
Discord webhook: {after: 'discord(?:app)?\.com/api/webhooks/', body: '[0-9]{17,20}/[\w-]{60,80}', hint: '/api/webhooks/[0-9]'}
Discord bot token:
  body: '[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27,38}'
  hint: '\.[GXY][\w-]{5}\.[\w-]{8}'
  word: true
Telegram bot token: {body: '[0-9]{8,10}:AA[\w-]{33}', hint: '[0-9]:AA'}
Stripe live key: {prefix: '[rs]k_live_', body: '[A-Za-z0-9]{24,250}'}
Stripe webhook secret: {prefix: whsec_, body: '[A-Za-z0-9+/]{32,64}'}
Square OAuth secret: {prefix: sq0csp-, body: '[\w-]{43}'}
Shopify token: {prefix: 'shp(?:at|ca|pa|ss)_', body: '[0-9a-fA-F]{32}'}
SendGrid API key: {prefix: 'SG\.', body: '[\w-]{22}\.[\w-]{43}'}
Mailchimp API key: {body: '[0-9a-f]{32}-us[0-9]{1,2}', hint: '-us[0-9]', word: true}
Twilio API key: {prefix: SK, body: '[0-9a-f]{32}', hint: 'SK[0-9a-f]{4}', word: true}
Linear API key: {prefix: lin_api_, body: '[A-Za-z0-9]{40}'}
Notion token: {prefix: ntn_, body: '[A-Za-z0-9]{46}'}
Figma token: {prefix: figd_, body: '[\w-]{40}'}
Postman API key: {prefix: PMAK-, body: '[0-9a-f]{24}-[0-9a-f]{34}'}
Airtable token: {prefix: pat, body: '[A-Za-z0-9]{14}\.[0-9a-f]{64}', hint: '\.[0-9a-f]{8}', word: true}
Notion integration secret: {prefix: secret_, body: '[A-Za-z0-9]{43}', hint: 'secret_[a-z]*[0-9A-Z]', word: true, random: true}
HubSpot token: {prefix: 'pat-(?:na|eu|ap)[0-9]-', body: '[0-9a-f-]{36}'}
ClickUp token: {prefix: 'pk_[0-9]{6,10}_', body: '[A-Z0-9]{32}', hint: 'pk_[0-9]'}
PostHog personal API key: {prefix: phx_, body: '[A-Za-z0-9]{43,48}'}
Mapbox secret token: {prefix: 'sk\.eyJ', body: '[\w-]{40,200}\.[\w-]{22}'}
Resend API key: {prefix: re_, body: '[A-Za-z0-9]{8}_[A-Za-z0-9]{24}', hint: 're_[a-z]*[0-9A-Z]', word: true, random: true}
Brevo API key: {prefix: xkeysib-, body: '[0-9a-f]{64}-[A-Za-z0-9]{16}'}
Contentful token: {prefix: CFPAT-, body: '[\w-]{43}'}
